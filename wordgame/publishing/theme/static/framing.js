// `?embed` leaves out the header and the footer, for a course page's frame. Runs before the first paint.
(() => {
  const root = document.documentElement;
  root.toggleAttribute("data-sandboxed", origin === "null" && parent !== window);
  if (!new URLSearchParams(location.search).has("embed")) return;
  root.toggleAttribute("data-embed");

  addEventListener("formdata", ({ formData }) => formData.set("embed", ""), true);
  addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]");
    const isOurs = link?.host === location.host && !link.getAttribute("href").startsWith("#");
    if (isOurs && !new URLSearchParams(link.search).has("embed")) link.search += link.search ? "&embed" : "embed";
  });
})();
