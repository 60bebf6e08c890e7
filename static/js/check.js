// Old syntax on purpose: this is what tells a browser that it is too old for the rest.
(function () {
  var root = document.documentElement;
  var offered = root.getAttribute("data-languages").split(" ");
  var wishes = (navigator.languages || [navigator.language]).map(function (tag) {
    return tag.split("-")[0].toLowerCase();
  });
  root.lang = wishes.filter(function (wish) {
    return offered.indexOf(wish) >= 0;
  })[0] || root.lang;

  function isRecent() {
    try {
      new RegExp("(?<=a)b"); // Lookbehind came with Safari 16.4, the oldest that Pyodide supports.
      return (
        typeof WebAssembly === "object" &&
        typeof HTMLDialogElement === "function" &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("container-type", "size") &&
        CSS.supports("color", "color-mix(in srgb, red, blue)")
      );
    } catch (error) {
      return false;
    }
  }

  root.setAttribute("data-state", isRecent() ? "loading" : "old");
  addEventListener(
    "error",
    function (event) {
      var isScript = event.target.tagName === "SCRIPT";
      if (isScript && root.getAttribute("data-state") === "loading") {
        root.setAttribute("data-state", "failed");
      }
    },
    true
  );
  addEventListener("click", function (event) {
    if (event.target.hasAttribute("data-reload")) location.reload();
  });
})();
