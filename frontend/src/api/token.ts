/** Names one filling-in of a form, by which Go stores it once however often it is saved. */
export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
