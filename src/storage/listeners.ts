/** Those who want to be told of one kind of thing. */
export function listeners<News = void>() {
  const all = new Set<(news: News) => void>();
  return {
    tell: (news: News) => all.forEach((listener) => listener(news)),
    /** Returns the means to stop. */
    add: (listener: (news: News) => void) => {
      all.add(listener);
      return () => void all.delete(listener);
    },
    isEmpty: () => all.size === 0,
  };
}
