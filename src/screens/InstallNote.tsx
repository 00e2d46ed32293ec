import { Download, Share } from 'lucide';
import { isInstalled, isIos, useInstall } from '@/pwa/install';
import { Button } from '@/widgets/buttons/Button';
import { Glyph } from '@/widgets/display/Glyph';
import { Hint } from '@/widgets/display/text';

/** How to install, or why it cannot be done here. Nothing, once it is installed. */
export function InstallNote() {
  const install = useInstall((state) => state.install);
  if (isInstalled()) return null;
  if (!isSecureContext) {
    return (
      <Hint>
        This address is plain http, so browsers will not install Tableside or keep it for offline
        play. It still plays and saves. Open it over https to install it.
      </Hint>
    );
  }
  if (install) {
    return (
      <Button icon={Download} onClick={install}>
        Install Tableside
      </Button>
    );
  }
  return (
    isIos() && (
      <div className="space-y-1 rounded-2xl border border-amber p-3 text-sm">
        <p className="font-semibold">
          Install it before you enter a character: tap{' '}
          <Glyph icon={Share} className="inline size-4 align-text-bottom" /> Share, then Add to Home
          Screen.
        </p>
        <p className="text-soft">
          Safari clears a site’s data after seven days without a visit. The installed app is spared,
          but it cannot see what you entered in Safari.
        </p>
      </div>
    )
  );
}
