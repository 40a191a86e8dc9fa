// @ts-check
// Sends a browser that is too old for this page to one that says so. Any browser must be able to
// read this script, so it keeps to ES5. web/http_host/notice_pages.py names the versions that pass.

(function () {
  // These came in the same releases as `??=` and gaps in flex boxes.
  var canShowTable = "Promise" in window && "any" in Promise && "Intl" in window && "ListFormat" in Intl;
  var canShowPhone = canShowTable && "at" in Array.prototype && "HTMLDialogElement" in window;
  var isTable = document.documentElement.getAttribute("data-page") === "table";
  var canShow = isTable ? canShowTable : canShowPhone;
  if (!canShow) location.replace("old-browser");
})();
