// Starts the page, or says that the browser is too old. Any browser can run this file.

(function () {
  // Safari has aspect-ratio from 15.0, and Chrome from 88.
  if (window.CSS && window.CSS.supports("aspect-ratio", "1")) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "/page.js";
    document.head.appendChild(script);
  } else {
    document.getElementById("too-old").removeAttribute("hidden");
    document.body.removeChild(document.getElementById("welcome"));
  }
})();
