import type { Shell } from '../shell/index.ts';
import type { Folder } from './folder.ts';
import type { Role, ShellRole } from './found.ts';
import { installedName } from './names.ts';

const FRAGMENT_RANK = 3;
const START_UP_FILES = new Map<string, [Shell, rank: number]>([
  ['zshenv', ['zsh', 0]],
  ['profile', ['sh', 1]],
  ['zprofile', ['zsh', 1]],
  ['bash_profile', ['bash', 1]],
  ['bash_login', ['bash', 1]],
  ['zshrc', ['zsh', 4]],
  ['bashrc', ['bash', 4]],
  ['config.fish', ['fish', 4]],
  ['profile.ps1', ['powershell', 4]],
  ['zlogin', ['zsh', 5]],
]);

const SOURCED_NAME = /^(?:(bash|zsh|sh|shell)[-_.]?)?(?:alias(?:es)?|exports?|functions|rc|env(?:vars)?|extra|local)$/;
const RC_VARIANT = /^(zsh|bash)(?:rc|env|_profile)[-_.][\w.-]+$/;
const SHELL_FOLDER =
  /^\.?(?:(?:z|ba|fi)?sh|shells?|powershell|windowspowershell|oh-my-zsh)(?:rc)?(?:$|[-_.])|^\.?(?:profile|rc)\.d$/i;
/** What lies here is run or called, not read at start-up. */
const PROGRAM_FOLDER = /^\.?(?:s?bin|scripts?|hooks|tests?|skills|functions|autoload|github|chezmoiscripts)$/i;
const PROGRAM_NAME = /^(?:run_|install|setup|bootstrap|test)/;

function shellOf(name: string): Shell {
  if (name.endsWith('.fish')) return 'fish';
  if (/\.psm?1$/.test(name)) return 'powershell';
  return name.includes('zsh') ? 'zsh' : name.includes('bash') ? 'bash' : 'sh';
}

const bareName = (name: string): string => installedName(name).replace(/^\./, '');

/** For a file that is said to be a start-up file, whatever its name. */
export function startUpScript(name: string): ShellRole {
  return { shell: shellOf(bareName(name)), reach: 'everywhere', rank: FRAGMENT_RANK };
}

/** For a script that someone asks about by name. */
export function programRole(name: string): Role {
  return {
    scope: 'shell',
    note: 'a script: its values are per launch',
    script: { ...startUpScript(name), reach: 'launch' },
  };
}

function isFragment(folder: Folder, name: string, bare: string): boolean {
  if (PROGRAM_NAME.test(bare) || /\.(?:bak|backup|old|orig|zwc|md)$/.test(bare)) return false;
  if (/\.(?:zsh|fish)$/.test(bare) || RC_VARIANT.test(bare)) return true;
  const stem = bare.replace(/\.(?:sh|bash|ps1)$/, '');
  if (folder.liesIn(SHELL_FOLDER)) return stem !== bare || (SOURCED_NAME.test(stem) && name !== '.env');
  // By itself, `env.sh` or `.env` is more often a project's.
  return SOURCED_NAME.test(stem) && !/^(?:env|local)/.test(stem);
}

/** The role of a file that a shell reads when it starts, or enters a folder. */
export function shellRole(folder: Folder, name: string): Role | undefined {
  const bare = bareName(name);
  if (bare === 'envrc') {
    const script: ShellRole = { shell: 'bash', reach: 'folder', rank: 0 };
    return {
      scope: 'shell',
      note: 'direnv loads it in this folder',
      script,
      sharedAt: name === '.envrc' ? folder : undefined,
    };
  }
  const slot = /(?:^|_)profile\.ps1$/i.test(bare) ? 'profile.ps1' : bare.replace(/\.(?:z|ba)?sh$/, '');
  const [shell, rank] = START_UP_FILES.get(slot) ?? [];
  const isProgram = PROGRAM_FOLDER.test(folder.installedName) && folder.parent !== undefined;
  if (shell && rank !== undefined && !(isProgram && slot.startsWith('profile'))) {
    return { scope: 'shell', note: 'a shell reads it at start-up', script: { shell, reach: 'everywhere', slot, rank } };
  }
  const isFunction = folder.installedName === 'functions' && folder.liesIn(SHELL_FOLDER);
  if (isFunction) return { ...programRole(name), note: 'a shell function: its values are per launch' };
  if (isProgram || !isFragment(folder, name, bare)) return undefined;
  return { scope: 'shell', note: 'it is named as a part of a start-up file', script: startUpScript(name) };
}
