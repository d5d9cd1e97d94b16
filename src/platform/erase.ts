/** Deletes all that an object has stored, and its alarm. The instance goes on running. */
export function eraseStorage(ctx: DurableObjectState): void {
  // It must begin now, not in the callback, because the caller may go straight on to store more.
  const deleted = ctx.storage.deleteAll();
  void ctx.blockConcurrencyWhile(() => deleted);
}
