package orderandchaos.engine;

/** {@code tableMib} bounds the memory in which all searches together keep solved positions. */
public record EngineSettings(int tableMib) {
    private static final int LARGEST_TABLE_MIB = 4096;
    public static final EngineSettings DEFAULT = new EngineSettings(64);

    public EngineSettings {
        if (tableMib < 1 || tableMib > LARGEST_TABLE_MIB) {
            throw new IllegalArgumentException(
                    "the table takes from 1 to " + LARGEST_TABLE_MIB + " MiB, not " + tableMib);
        }
    }
}
