/** One HTTP request to the ERP. It holds no credential. */
export interface Exchange {
  method: string;
  /** Under the service root, exactly as sent. */
  path: string;
  body?: string;
  /** Missing when no answer came. */
  status?: number;
  ms: number;
  bytes: number;
}
