// <wordgame-widget model="ID"> shows a widget under Voilà, once the widgets have all arrived.
//
// Voilà's own renderer starts to wait for a widget at once, and gives up after two seconds even if
// it has come in the meantime. A page loads this as a plain script, and a panel carries it too.
if (!customElements.get("wordgame-widget")) {
  const restored = async () => {
    while (!window.jupyterapp?.widgetManager) await new Promise((settle) => setTimeout(settle, 20));
    const manager = window.jupyterapp.widgetManager;
    if (!manager.restoredStatus) await new Promise((settle) => manager.restored.connect(settle));
    return manager;
  };

  customElements.define("wordgame-widget", class extends HTMLElement {
    async connectedCallback() {
      const turn = (this.turn = {});
      const manager = await restored();
      const view = await manager.create_view(await manager.get_model(this.getAttribute("model")));
      if (turn !== this.turn) return view.remove();
      this.view = view;
      this.style.display = "block";
      view.luminoWidget.constructor.attach(view.luminoWidget, this);
    }

    disconnectedCallback() {
      this.view?.remove();
      this.view = this.turn = null;
    }
  });
}
