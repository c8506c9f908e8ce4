// Runs before the wasm arrives: picks the loading message's language, and says so if it fails.

document.documentElement.lang = navigator.language.startsWith("ko") ? "ko" : "en";

for (const failure of ["error", "unhandledrejection"]) {
  addEventListener(failure, () => document.documentElement.classList.add("failed"), true);
}
