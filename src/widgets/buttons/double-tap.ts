/** Longer than the gap in a double tap, and shorter than it takes to read and tap again. */
const GUARD_MS = 350;

/** About a fingertip, in px. It must not reach the middle of the next control. */
const SHIELD_SIZE = 48;

const CONTROLS = 'button, a[href]';

/** Spread on a control whose quick taps all count, such as a stepper's. */
export const REPEATS = { 'data-repeats': '' };

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Covers the spot that was tapped, so that a second tap reaches neither the control nor what replaces it. */
function raiseShield({ clientX, clientY }: MouseEvent): HTMLElement {
  const shield = document.createElement('div');
  shield.className =
    'pointer-events-auto fixed z-[100] -translate-1/2 touch-manipulation [-webkit-tap-highlight-color:transparent]';
  Object.assign(shield.style, {
    left: `${clientX}px`,
    top: `${clientY}px`,
    width: `${SHIELD_SIZE}px`,
    height: `${SHIELD_SIZE}px`,
  });
  // A press on it must not move the focus, or count as a tap outside a dialog.
  for (const type of ['pointerdown', 'mousedown', 'click']) shield.addEventListener(type, swallow);
  document.body.append(shield);
  return shield;
}

/** Makes a double tap on any button do its work once. On a slow phone, the guard lasts until `settled`. */
export function guardDoubleTaps(settled: () => Promise<unknown>): void {
  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (!control || control.hasAttribute('data-repeats')) return;
    // A key press has no spot to cover, so the control itself is guarded too.
    if (control.hasAttribute('data-guarded')) return swallow(event);

    control.setAttribute('data-guarded', '');
    const shield = event.detail > 0 ? raiseShield(event) : null;
    setTimeout(async () => {
      await settled();
      control.removeAttribute('data-guarded');
      shield?.remove();
    }, GUARD_MS);
  }

  document.addEventListener('click', onClick, { capture: true });
}
