/**
 * Stands in for undici in the bundle (see `paths` in tsconfig.json). @actions/http-client loads that megabyte for
 * `getAgentDispatcher` alone, which neither we nor @actions/core call. Its own requests still follow proxy settings.
 */
export const ProxyAgent = undefined;
