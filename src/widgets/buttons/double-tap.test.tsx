import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { guardDoubleTaps, REPEATS } from './double-tap';

test('the spot of a stepper that has gone is dead only until something else is tapped', () => {
  vi.useFakeTimers();
  guardDoubleTaps(() => Promise.resolve());
  const onUndo = vi.fn();
  const { unmount } = render(<button {...REPEATS}>Drop</button>);
  render(<button>History</button>);
  render(<button onClick={onUndo}>Undo</button>);
  const tap = (name, clientY) => fireEvent.click(screen.getByText(name), { clientY });

  tap('Drop', 10);
  unmount();
  tap('Undo', 10);
  expect(onUndo).not.toHaveBeenCalled();

  tap('History', 500);
  tap('Undo', 10);
  expect(onUndo).toHaveBeenCalledOnce();
  vi.useRealTimers();
});
