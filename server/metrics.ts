import type { RequestListener } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export type Outcome = 'stored' | 'refused' | 'failed';

/** Prometheus metrics, for a port of their own. No label names a table or a person. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];
  private readonly intents = new Histogram({
    name: 'longreach_intent_seconds',
    help: 'From an intent arriving to its answer, by outcome',
    labelNames: ['outcome'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2],
    registers: this.registers,
  });
  private readonly responses = new Counter({
    name: 'longreach_http_responses_total',
    help: 'HTTP responses, by status',
    labelNames: ['status'],
    registers: this.registers,
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  watch(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: this.registers, collect: () => gauge.set(read()) });
  }

  /** Starts the clock for one intent. */
  timeIntent(): (labels: { outcome: Outcome }) => void {
    return this.intents.startTimer();
  }

  readonly countResponse: RequestListener = (_request, response) => {
    response.once('finish', () => this.responses.inc({ status: response.statusCode }));
  };

  readonly serve: RequestListener = async (request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    response.setHeader('Content-Type', this.registry.contentType).end(await this.registry.metrics());
  };
}
