package orderandchaos.rules;

/** What stands on a cell. A symbol belongs to neither {@link Side}. */
public enum Symbol {
    X,
    O;

    public Symbol opposite() {
        return this == X ? O : X;
    }
}
