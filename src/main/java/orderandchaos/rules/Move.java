package orderandchaos.rules;

/** A symbol placed on a cell. */
public record Move(Cell cell, Symbol symbol) {
    /** The move in notation, such as {@code c3X}. */
    @Override
    public String toString() {
        return cell.toString() + symbol;
    }
}
