export type Toml = string | number | boolean | undefined | Toml[] | { [key: string]: Toml };

/** An inline TOML value, as `-c KEY=VALUE` takes it. JSON's strings are valid TOML. */
export function toml(value: Toml): string {
  if (Array.isArray(value)) return `[${value.map(toml).join(',')}]`;
  if (typeof value !== 'object') return JSON.stringify(value);
  const pairs = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${pairs.map(([key, inner]) => `${/^[\w-]+$/.test(key) ? key : toml(key)}=${toml(inner)}`).join(',')}}`;
}

export function configArgs(settings: Record<string, Toml>): string[] {
  return Object.entries(settings).flatMap(([key, value]) =>
    value === undefined ? [] : ['-c', `${key}=${toml(value)}`],
  );
}
