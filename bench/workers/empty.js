/** The least that a start can cost: no object, and no storage. */
export default { fetch: () => new Response("{}") };
