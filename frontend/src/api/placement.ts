export { placements } from './go';
export type { Finding, Forecast, Offer, Result } from './go/placement';
export type { Given } from './go/question';
