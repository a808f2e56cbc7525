/** Something that stands beside the agent for a while, such as the guard's server. */
export interface Service {
  close(): void | Promise<void>;
}

/** Hands over a service that has started, to be closed when the work is over. */
export type Keep = <S extends Service>(service: S) => S;

async function closeAll([first, ...later]: Service[]): Promise<void> {
  if (!first) return;
  try {
    await closeAll(later);
  } finally {
    await first.close();
  }
}

/** Does the work, then closes its services, last first, however the work or another service ended. */
export async function withServices<T>(work: (keep: Keep) => Promise<T>): Promise<T> {
  const started: Service[] = [];
  try {
    return await work((service) => {
      started.push(service);
      return service;
    });
  } finally {
    await closeAll(started);
  }
}
