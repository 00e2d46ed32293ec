/**
 * iOS lays its keyboard over the page, where Android shrinks the page. Either way, this keeps the field
 * in use in view, and tells dialogs and banners what can be seen, as `--seen-top` and `--seen-height`.
 */
export function followKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const { style } = document.documentElement;

  const measure = () => {
    // A pinch shrinks the viewport too, and what it magnifies must stay where it is.
    const isZoomed = viewport.scale > 1.01;
    style.setProperty('--seen-top', isZoomed ? null : `${viewport.offsetTop}px`);
    style.setProperty('--seen-height', isZoomed ? null : `${viewport.height}px`);
  };

  viewport.addEventListener('scroll', measure);
  viewport.addEventListener('resize', () => {
    measure();
    const field = document.activeElement;
    if (field?.matches('input, textarea')) field.scrollIntoView({ block: 'nearest' });
  });
}
