import type { Env } from '../../base/env.js';
import type { Setup } from '../agent.js';
import { type McpServers, mapServers } from './mcp.js';

/** A cloud's credentials are a model key only when the model runs there. Otherwise approved commands may need them. */
export const AWS_CREDENTIALS = [
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
  'AWS_CONTAINER_AUTHORIZATION_TOKEN',
  'AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE',
];
export const GOOGLE_CREDENTIALS = ['GOOGLE_APPLICATION_CREDENTIALS', 'GOOGLE_CLOUD_ACCESS_TOKEN'];
export const AZURE_CREDENTIALS = [
  'AZURE_CLIENT_SECRET',
  'AZURE_CLIENT_CERTIFICATE_PASSWORD',
  'AZURE_FEDERATED_TOKEN_FILE',
];
export const BEDROCK_KEY = 'AWS_BEARER_TOKEN_BEDROCK';

/** What signs a request to Bedrock: its own key if there is one, else the account's credentials. */
export function bedrockCredentials(env: Env): string[] {
  return env[BEDROCK_KEY] ? [] : AWS_CREDENTIALS;
}

/** The variables that the agent has, and that its commands must not get. */
export function hiddenVariables({ commandEnv, env }: Setup): string[] {
  return Object.keys(commandEnv).filter((name) => commandEnv[name] === undefined && env[name]);
}

/**
 * A stdio server inherits the agent's environment, and no agent's config can unset a variable for one. So each variable
 * that commands do not get is made empty, unless the server's own `env` sets it. `setByUs` names those that the launch adds.
 */
export function serversWithoutKeys(setup: Setup, setByUs: string[] = []): McpServers {
  const blanks = Object.fromEntries([...hiddenVariables(setup), ...setByUs].map((name) => [name, '']));
  // These three can lead into the sandbox, and a server stays outside it.
  const { PATH = '', SHELL = '/bin/sh', BASH_ENV = '' } = setup.env;
  const outside = setup.sandbox && { PATH, SHELL, BASH_ENV };
  return mapServers(setup.servers, (server) =>
    'url' in server ? server : { ...server, env: { ...blanks, ...outside, ...server.env } },
  );
}
