import { type Folder, perFolder } from './folder.ts';

const SCRIPT_NAME =
  /^(?:\.?(?:install|setup|bootstrap|(?:sym)?link|deploy|sync)[-\w.]*|Makefile|[Jj]ustfile|Rakefile)$/;
const SCRIPT_FOLDERS = ['script', 'scripts', 'setup', 'install', 'bin'];

const IN_HOME = /^(?:~|\$\{?(?:HOME|env:USERPROFILE)\}?|\$\(HOME\))\/\.claude(?:\/|\/settings\.json)?$/i;
/** Captures the way from the repository to a `.claude`, after whatever stands for the repository itself. */
const IN_REPOSITORY =
  /^(?:\S{0,80}dotfiles\/|\.\/|\$[{(]?[\w:]+[})]?\/)?([\w./-]*\/)?\.claude(?:\/\*?|\/settings\.json)?$/;

/** Of `ln -s "$DOTFILES/ai/.claude" ~/.claude`, or of dotbot's `~/.claude: ai/.claude`, the `ai/`. */
function installedPrefix(line: string): string | undefined {
  if (!line.includes('.claude') || /^\s*#|backup/i.test(line)) return undefined;
  const words = line
    .replace(/["']/g, '')
    .replaceAll('\\', '/')
    .split(/[\s,;]+|:(?!\w)/);
  if (!words.some((word) => IN_HOME.test(word))) return undefined;
  const source = words.map((word) => !IN_HOME.test(word) && IN_REPOSITORY.exec(word)).find(Boolean);
  return source ? (source[1] ?? '') : undefined;
}

const installers = perFolder((root) => {
  const scripts = new Map<string, string>();
  for (const folder of [root, ...SCRIPT_FOLDERS.filter((name) => root.has(name)).map((name) => root.child(name))]) {
    for (const { name } of folder.entries) {
      const text = SCRIPT_NAME.test(name) ? folder.text(name) : '';
      if (!text.includes('.claude')) continue;
      for (const prefix of text
        .replace(/\\\r?\n/g, ' ')
        .split('\n')
        .map(installedPrefix)) {
        if (prefix !== undefined) scripts.set(prefix, folder.prefix + name);
      }
    }
  }
  return scripts;
});

/** The script that links or copies this folder's `.claude` to the home folder. */
export function installerOf(folder: Folder): string | undefined {
  return installers(folder.root).get(folder.prefix);
}
