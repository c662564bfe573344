/** In days. The server counts over the usual one unless told otherwise. */
export const USUAL_PERIOD = 30;
export const periods = [7, USUAL_PERIOD, 90];
