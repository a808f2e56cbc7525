export type TwinId = (stream: 'stdout' | 'stderr', subject: string) => string;

/**
 * Ids for denials that a log tells twice, with nothing to join them by: the nth about a subject on one stream
 * is the nth about that subject on the other.
 */
export function createTwinIds(): TwinId {
  const counts = new Map<string, number>();
  return (stream, subject) => {
    const count = (counts.get(stream + subject) ?? 0) + 1;
    counts.set(stream + subject, count);
    return `${subject}#${count}`;
  };
}
