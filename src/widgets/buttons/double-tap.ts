/** Longer than the gap in a double tap, and shorter than it takes to read and tap again. */
const GUARD_MS = 350;

/** How far a finger drifts between two taps, in px. It must not reach the middle of the next control. */
const DRIFT = 24;

const CONTROLS = 'button, a[href]';

/** Spread on a control whose quick taps all count, such as a stepper's. */
export const REPEATS = { 'data-repeats': '' };

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Where a second tap would land: anywhere on the control, or just beside the first. */
function reachOf(control: Element, { clientX: x, clientY: y }: MouseEvent): DOMRect {
  const box = control.getBoundingClientRect();
  const left = Math.min(box.left, x - DRIFT);
  const top = Math.min(box.top, y - DRIFT);
  return new DOMRect(
    left,
    top,
    Math.max(box.right, x + DRIFT) - left,
    Math.max(box.bottom, y + DRIFT) - top,
  );
}

const isWithin = ({ left, top, right, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent) =>
  x >= left && x <= right && y >= top && y <= bottom;

/** Covers an area, so that a second tap reaches neither the control nor what replaces it. */
function raiseShield({ left, top, width, height }: DOMRect): HTMLElement {
  const shield = document.createElement('div');
  shield.className =
    'pointer-events-auto fixed z-100 touch-manipulation [-webkit-tap-highlight-color:transparent]';
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  // A press on it must not move the focus, or count as a tap outside a dialog.
  for (const type of ['pointerdown', 'mousedown', 'click']) shield.addEventListener(type, swallow);
  document.body.append(shield);
  return shield;
}

/** Makes a double tap on any button do its work once. On a slow phone, the guard lasts until `settled`. */
export function guardDoubleTaps(settled: () => Promise<unknown>): void {
  let stepped: { control: Element; reach: DOMRect; time: number } | undefined;

  /** A stepper can remove its own row, and the next row then slides under the finger. */
  const followsVanishedStepper = (event: MouseEvent) =>
    stepped !== undefined &&
    !stepped.control.isConnected &&
    event.timeStamp - stepped.time < GUARD_MS &&
    isWithin(stepped.reach, event);

  function guard(control: Element, event: MouseEvent): void {
    // A key press has no spot to cover, so the control itself is guarded too.
    control.setAttribute('data-guarded', '');
    const shield = event.detail > 0 ? raiseShield(reachOf(control, event)) : null;
    setTimeout(async () => {
      await settled();
      control.removeAttribute('data-guarded');
      shield?.remove();
    }, GUARD_MS);
  }

  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (!control) return;
    if (control.hasAttribute('data-guarded') || followsVanishedStepper(event))
      return swallow(event);
    // After a tap elsewhere, the next is no longer the second of a pair.
    stepped = undefined;
    if (!control.hasAttribute('data-repeats')) guard(control, event);
    else stepped = { control, reach: reachOf(control, event), time: event.timeStamp };
  }

  document.addEventListener('click', onClick, { capture: true });
}
