// Applies the saved theme before anything is painted, so that the other one does not flash up while
// the wasm loads. A module would run too late for that.

try {
  const { theme } = JSON.parse(localStorage.getItem("parlour.settings") ?? "").data;
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // With no save that can be read, the page follows the system.
}
