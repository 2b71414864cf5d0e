/** The server said no, in words fit to show. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Call {
  /** A link's key, or the host key. */
  key?: string;
  body?: unknown;
  method?: 'GET' | 'POST' | 'DELETE';
  signal?: AbortSignal;
}

/** `base` is the site's address, which ends in a slash. */
export async function request(base: string, path: string, { key, body, method = 'POST', signal }: Call): Promise<Response> {
  const raw = body instanceof Blob;
  const response = await fetch(new URL(`api/${path}`, base), {
    method,
    signal,
    headers: {
      ...(key && { Authorization: `Bearer ${key.replace(/[^ -~]/g, '?')}` }),
      ...(body !== undefined && { 'Content-Type': raw ? 'application/octet-stream' : 'application/json' }),
    },
    body: raw || body === undefined ? body : JSON.stringify(body),
  });
  if (response.ok) return response;
  const { error = `The server answered with error ${response.status}.` } = await response.json().catch(() => ({}));
  throw new Refused(response.status, error);
}

export const call = async <T>(base: string, path: string, options: Call): Promise<T> => (await request(base, path, options)).json();

export const wordsFor = (error: unknown): string =>
  error instanceof TypeError ? 'The server cannot be reached. Check your connection, and try again.' : (error as Error).message;

/** Only XMLHttpRequest can say how much of a body has been sent. */
export function upload<T>(base: string, path: string, key: string, file: Blob, onProgress: (share: number) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open('POST', new URL(`api/${path}`, base));
    sending.setRequestHeader('Authorization', `Bearer ${key}`);
    sending.setRequestHeader('Content-Type', 'application/octet-stream');
    sending.responseType = 'json';
    sending.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    sending.onerror = () => reject(new TypeError('No connection'));
    sending.onload = () => {
      const { status, response } = sending;
      if (status === 200) resolve(response);
      else reject(new Refused(status, response?.error ?? `The server answered with error ${status}.`));
    };
    sending.send(file);
  });
}
