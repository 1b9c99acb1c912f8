package orderandchaos.cli;

final class ReviewWiring {
    private ReviewWiring() {}

    static void add(Base base, GameWiring game) {}
}
