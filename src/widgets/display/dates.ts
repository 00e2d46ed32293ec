/** Each is made on first use, since making one is slow and most screens need none. */
function formatter(options: Intl.DateTimeFormatOptions) {
  let made: Intl.DateTimeFormat | undefined;
  return (time: number) => (made ??= new Intl.DateTimeFormat(undefined, options)).format(time);
}

export const formatTime = formatter({ timeStyle: 'short' });
export const formatDay = formatter({ dateStyle: 'full' });
export const formatDate = formatter({ dateStyle: 'medium' });
export const formatMoment = formatter({ dateStyle: 'medium', timeStyle: 'short' });
