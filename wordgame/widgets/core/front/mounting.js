// <wordgame-widget model="ID"> shows a widget under Voilà, once the widgets have all arrived.
//
// Voilà's own renderer starts to wait for a widget at once, and gives up after two seconds even if
// it has come in the meantime. A page loads this as a plain script, and a panel carries it too.
if (!customElements.get("wordgame-widget")) {
  const pause = (time) => new Promise((settle) => setTimeout(settle, time));
  const restored = async () => {
    while (!window.jupyterapp?.widgetManager) await pause(20);
    const manager = window.jupyterapp.widgetManager;
    if (!manager.restoredStatus) await new Promise((settle) => manager.restored.connect(settle));
    return manager;
  };

  customElements.define("wordgame-widget", class extends HTMLElement {
    async connectedCallback() {
      const turn = (this.turn = {});
      const manager = await restored();
      const model = this.getAttribute("model");
      // Our server holds a hidden widget back until it is shown.
      while (turn === this.turn && this.toggleAttribute("data-withheld", !manager.has_model(model))) {
        this.parentElement.querySelector(".wg-placeholder")?.remove();
        await pause(100);
      }
      if (turn !== this.turn) return;
      const view = await manager.create_view(await manager.get_model(model));
      if (turn !== this.turn) return view.remove();
      this.view = view;
      this.style.display = "block";
      view.luminoWidget.constructor.attach(view.luminoWidget, this);
    }

    disconnectedCallback() {
      // Lumino refuses to detach a node that has already left the page.
      if (this.view) document.body.append(this.view.luminoWidget.node);
      this.view?.remove();
      this.view = this.turn = null;
    }
  });
}
