import { beforeEach, expect, test, vi } from 'vitest';
import { offerFile, offerPreparedFile } from './files';
import { useOffers } from './offers';

const BLOB = new Blob(['{}']);
const share = vi.fn();
const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
URL.createObjectURL = () => 'blob:file';

function on({ isPhone, hasRecentTap }) {
  vi.stubGlobal('matchMedia', () => ({ matches: isPhone }));
  Object.assign(navigator, {
    share,
    canShare: () => true,
    userActivation: { isActive: hasRecentTap },
  });
}

beforeEach(() => void vi.clearAllMocks());

test('once the tap has lapsed, a phone shares nothing until the next', async () => {
  on({ isPhone: true, hasRecentTap: false });
  const handedOver = offerPreparedFile(BLOB, 'backup', 'json');
  expect(share).not.toHaveBeenCalled();
  await useOffers.getState().file.accept();
  expect(share).toHaveBeenCalledOnce();
  expect(await handedOver).toBe(true);
});

test('a file that is replaced or discarded was not handed over', async () => {
  on({ isPhone: true, hasRecentTap: false });
  const both = ['first', 'second'].map((name) => offerPreparedFile(BLOB, name, 'json'));
  useOffers.getState().file.decline();
  expect(await Promise.all(both)).toEqual([false, false]);
  expect(download).not.toHaveBeenCalled();
});

test('a computer downloads it, however long it took', async () => {
  on({ isPhone: false, hasRecentTap: false });
  expect(await offerPreparedFile(BLOB, 'backup', 'json')).toBe(true);
  expect(download).toHaveBeenCalledOnce();
});

test('a type that the phone will not share is downloaded', async () => {
  on({ isPhone: true, hasRecentTap: true });
  share.mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  expect(await offerFile(BLOB, 'pack', 'json')).toBe(true);
  expect(download).toHaveBeenCalledOnce();
});
