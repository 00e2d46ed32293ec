// In a global install from git, npm links the package to its own temporary clone and then deletes
// the clone (github.com/npm/cli/issues/4148). With a folder in the link's place, it unpacks there.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
const clone = realpathSync('.');

if (isGlobal === 'true' && prefix && basename(clone).startsWith('git-clone')) {
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'tableside');
  if (existsSync(link) && realpathSync(link) === clone) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
