import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { BadInput } from '../../shared/formats/bad-input.ts';

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** What Express's body readers throw. */
interface BodyError {
  status?: number;
  type?: string;
  limit?: number;
}

function explain(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof BadInput) return new HttpError(400, error.message);
  const { status = 500, type, limit = 0 } = error as BodyError;
  if (type === 'entity.too.large') return new HttpError(413, `That is too large. The limit here is ${Math.round(limit / 1000)} kB.`);
  if (type === 'entity.parse.failed') return new HttpError(400, 'The body is not valid JSON.');
  return status >= 400 && status < 500 ? new HttpError(status, 'The request could not be read.') : undefined;
}

/** Only words that we chose reach the client. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const known = explain(error);
    if (!known) log.error({ err: error, path: request.path }, 'A request failed');
    if (response.headersSent) response.destroy();
    else
      response.status(known?.status ?? 503).json({ error: known?.message ?? 'The server cannot do that just now. Try again in a moment.' });
  };
}
