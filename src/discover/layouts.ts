import { type Folder, perFolder } from './folder.ts';
import { installedName } from './names.ts';

const PROJECT_FILE =
  /^(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|setup\.py|requirements\.txt|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|composer\.json|mix\.exs|pubspec\.yaml|Package\.swift|CMakeLists\.txt|deno\.jsonc?|src)$|\.csproj$/;
const HOME_FILE =
  /^\.(?:zshrc|zshenv|zprofile|bashrc|bash_profile|profile|gitconfig|vimrc|tmux\.conf|config|local|ssh)$/;
const HOME_NAME = /^(?:[._]?(?:home|HOME)(?:dir|[-_.]\w+)?|~|\$HOME|\.?dotfiles|tilde|skel)$/;
const CLAUDE_NAME = /^(?:dot)?claude(?:[-_]?code)?$/i;
const SAMPLES = /^(?:templates?|examples?|samples?|projects?|scaffolds?|starters?)$/;
const MANAGER_FILE = /^(?:\.chezmoi|\.stow|\.yadm$|\.dotter$|\.?rcrc$|install\.conf\.yaml$|dot[-_])/;
const INSTALL_SCRIPT =
  /^(?:\.?(?:install|setup|bootstrap|(?:sym)?link|deploy|sync)[-\w.]*|Makefile|[Jj]ustfile|Rakefile)$/;
const CONFIG_FOLDER_ENTRY = /^(?:CLAUDE\.md|hooks|skills|commands|agents|rules|output-styles|statusline.*)$/;

const holdsHomeFiles = (folder: Folder): boolean =>
  folder.entries.some(({ name }) => HOME_FILE.test(installedName(name)));

/** Whether its subfolders are stow packages, each a small mirror of the home folder. */
const isStowFolder = perFolder(
  (folder) =>
    folder.holds(/^\.stow/) ||
    (!folder.holds(PROJECT_FILE) &&
      folder.entries.some(({ name, kind }) => {
        if (kind !== 'folder' || name.startsWith('.')) return false;
        return holdsHomeFiles(folder.child(name)) && !folder.child(name).holds(PROJECT_FILE);
      })),
);

const IN_HOME = /^(?:~|\$\{?(?:HOME|env:USERPROFILE)\}?|\$\(HOME\))\/\.claude(?:\/|\/settings\.json)?$/;
const IN_REPOSITORY = /^(?:\.\/|\S*dotfiles\/|\$[{(]?\w+[})]?\/)?\.claude(?:\/\*?|\/settings\.json)?$/;

/** `ln -s "$DOTFILES/.claude" ~/.claude`, or dotbot's `~/.claude: .claude`. */
function linksRootToHome(line: string): boolean {
  if (!line.includes('.claude') || line.trimStart().startsWith('#')) return false;
  const words = line.replace(/["']/g, '').split(/[\s,;]+|:(?!\w)/);
  const isInRepository = (word: string): boolean => IN_REPOSITORY.test(word) && !IN_HOME.test(word);
  return words.some((word) => IN_HOME.test(word)) && words.some(isInRepository);
}

function whyRootIsHome(root: Folder): string | undefined {
  const holdsYadm = root.has('.yadm') || (root.has('.config') && root.child('.config').has('yadm'));
  if (holdsYadm || root.holds(/##/) || root.child('.claude').holds(/##/)) return 'yadm keeps this repository at ~';
  const stowIgnores = root.text('.stow-local-ignore');
  if (stowIgnores && !stowIgnores.includes('claude') && holdsHomeFiles(root)) return 'stow links this folder into ~';
  const script = root.entries.find(
    ({ name }) => INSTALL_SCRIPT.test(name) && root.text(name).split('\n').some(linksRootToHome),
  );
  return script && `${script.name} installs it in ~/.claude`;
}

/** Why a folder stands for the home folder; undefined where it is a project. */
export const whyHome = perFolder((folder): string | undefined => {
  if (folder.path === folder.host.home) return 'it is in the home folder';
  const { parent, name } = folder;
  if (!parent && folder.isRepository) return whyRootIsHome(folder);
  if (folder.holds(PROJECT_FILE)) return undefined;
  const reason = whyNamedAsHome(name);
  if (reason || !parent) return reason ?? whyRootIsHome(folder);
  if (folder.liesIn(SAMPLES)) return undefined;
  if (holdsHomeFiles(folder)) return `${name} mirrors the home folder`;
  const isPackage = !folder.has('CLAUDE.md') && (folder.holds(/^\.stow/) || isStowFolder(parent));
  return isPackage ? `${name} is a stow package` : undefined;
});

export function whyNamedAsHome(name: string): string | undefined {
  if (HOME_NAME.test(name)) return `${name} mirrors the home folder`;
  return CLAUDE_NAME.test(name) ? `${name} is a stow package` : undefined;
}

export function isNamedForClaude({ installedName }: Folder): boolean {
  return CLAUDE_NAME.test(installedName);
}

/** Whether it holds what `~/.claude` holds. */
export function looksLikeConfigFolder(folder: Folder): boolean {
  const signs = folder.entries.filter(({ name }) => CONFIG_FOLDER_ENTRY.test(name));
  return folder.has('CLAUDE.md') && signs.length > 2 && !folder.holds(PROJECT_FILE) && !folder.has('.claude-plugin');
}

export function holdsDotfiles(folder: Folder): boolean {
  if (folder.path === folder.host.home) return false;
  if (folder.holds(MANAGER_FILE) || folder.holds(/^\.?(?:zshrc|bashrc)$/)) return true;
  if (folder.has('settings.json') && looksLikeConfigFolder(folder)) return true;
  return folder.entries.some(({ name, kind }) => {
    if (kind !== 'folder' || !(whyNamedAsHome(name) || /^\.?config$/.test(name))) return false;
    return folder.child(name).holds(CLAUDE_NAME.test(name) ? /^settings|claude$/ : /claude$/);
  });
}
