/** chezmoi's attributes, which come before a name. */
const ATTRIBUTES = /^(?:(?:create|modify|symlink|encrypted|exact|private|readonly|empty|executable|literal)_)+/;
const TEMPLATE_SUFFIX = /\.(?:tmpl|tpl|template|j2|jinja2?|hbs|in|example|sample|dist)$/;

/** How a dotfile manager makes the installed file of the one in the repository. */
export type Making = 'copied' | 'template' | 'script' | 'pointer' | 'encrypted';

/** The name that chezmoi, stow, yadm or a `.symlink` convention installs a file or folder under. */
export function installedName(name: string): string {
  return name
    .replace(ATTRIBUTES, '')
    .replace(/^dot[-_.]/, '.')
    .replace(/##.*|\.(?:symlink|age|asc|gpg)$/, '')
    .replace(TEMPLATE_SUFFIX, '');
}

export function makingOf(name: string): Making {
  const attributes = ATTRIBUTES.exec(name)?.[0] ?? '';
  if (attributes.includes('encrypted_') || /\.(?:age|asc|gpg)$/.test(name)) return 'encrypted';
  if (attributes.includes('modify_')) return 'script';
  if (attributes.includes('symlink_')) return 'pointer';
  const isTemplate =
    TEMPLATE_SUFFIX.test(name) || /(?:##|,)t(?:emplate)?\b|[-_.](?:template|example|sample)\./.test(name);
  return isTemplate ? 'template' : 'copied';
}
