// Like `autofocus`, but the top of the page stays in view. A form's error keeps the focus.
if (!document.querySelector(".form-error"))
  for (const element of document.querySelectorAll("[data-focus]"))
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
