import { Refusal } from '@/rules/core/action/refusal';
import { plural } from '@/rules/core/numbers';
import { explainFailure } from '@/storage/failure';
import { offerRetry, showAlert } from './notices';

/** Changes that have failed, and were not tried again, since the last that was saved. */
let givenUp = 0;

/**
 * Resolves to true once it is stored, unless `save` gave up by giving false. Otherwise it says why
 * not. After a failure of storage it waits, in case the user taps Try again.
 */
export async function saveOrSay(save: () => Promise<unknown>): Promise<boolean> {
  try {
    const isSaved = (await save()) !== false;
    givenUp = 0;
    return isSaved;
  } catch (error) {
    if (error instanceof Refusal) {
      showAlert(error.message);
      return false;
    }
    const earlier =
      givenUp > 0
        ? `, nor the ${plural(givenUp, 'change')} before it, which you must make again`
        : '';
    if (await offerRetry(`That was not saved${earlier}. ${explainFailure(error)}`))
      return saveOrSay(save);
    givenUp++;
    return false;
  }
}
