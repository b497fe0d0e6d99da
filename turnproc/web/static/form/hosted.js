// A page that is opened from a folder may load no module, so index.html says so itself unless this hides its notice.
document.documentElement.classList.toggle("hosted", location.protocol !== "file:");
