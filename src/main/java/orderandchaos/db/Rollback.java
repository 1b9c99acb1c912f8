package orderandchaos.db;

/** A value that a write gives in order to have its changes undone, such as a refusal. */
public interface Rollback {}
