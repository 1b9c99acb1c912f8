package orderandchaos.engine.solver;

import java.util.List;
import orderandchaos.engine.solver.Example.Choice;
import orderandchaos.rules.Side;

/** The weights while they are being fitted: a softmax over an example's moves, drawn towards their merits by AdaGrad. */
final class Model {
    private static final double LEARNING_RATE = 0.1;
    private static final double DAMPING = 0.1;

    private static final class OfSide {
        final double[] weights = new double[Features.COUNT];
        final double[] squaredGradients = new double[Features.COUNT];

        short[] rounded() {
            short[] rounded = new short[Features.COUNT];
            for (int feature = 0; feature < rounded.length; feature++) {
                rounded[feature] = (short) Math.round(weights[feature] * Weights.UNIT);
            }
            return rounded;
        }
    }

    private final OfSide order = new OfSide();
    private final OfSide chaos = new OfSide();
    private final double[] gradients = new double[Features.COUNT];
    private final Node node = new Node();
    private final Features features = new Features();

    Weights weights() {
        return new Weights(order.rounded(), chaos.rounded());
    }

    void fit(Example example) {
        OfSide side = example.mover() == Side.ORDER ? order : chaos;
        node.position.set(example.lines(), example.cells());
        node.pairing.set(node.position);
        features.set(node);
        List<Choice> choices = example.choices();
        double[] odds = new double[choices.size()];
        double allOdds = 0;
        double allMerit = 0;
        for (int index = 0; index < odds.length; index++) {
            odds[index] = StrictMath.exp(score(choices.get(index).move(), side));
            allOdds += odds[index];
            allMerit += choices.get(index).merit();
        }
        for (int index = 0; index < odds.length; index++) {
            double error = odds[index] / allOdds - choices.get(index).merit() / allMerit;
            for (int at = features.describe(choices.get(index).move()) - 1; at >= 0; at--) {
                gradients[features.gained[at]] += error;
                gradients[features.lost[at]] -= error;
            }
        }
        for (Choice choice : choices) {
            for (int at = features.describe(choice.move()) - 1; at >= 0; at--) {
                descend(features.gained[at], side);
                descend(features.lost[at], side);
            }
        }
    }

    private double score(int move, OfSide side) {
        double score = 0;
        for (int at = features.describe(move) - 1; at >= 0; at--) {
            score += side.weights[features.gained[at]] - side.weights[features.lost[at]];
        }
        return score;
    }

    private void descend(int feature, OfSide side) {
        double gradient = gradients[feature];
        if (gradient != 0) {
            gradients[feature] = 0;
            side.squaredGradients[feature] += gradient * gradient;
            side.weights[feature] -= LEARNING_RATE * gradient / Math.sqrt(side.squaredGradients[feature] + DAMPING);
        }
    }
}
