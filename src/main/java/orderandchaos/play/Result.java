package orderandchaos.play;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import orderandchaos.db.Rollback;

/** What was asked for, or the reason why not. */
public sealed interface Result<T> {
    record Ok<T>(T value) implements Result<T> {}

    record Refused<T>(Refusal refusal) implements Result<T>, Rollback {}

    static <T> Result<T> ok(T value) {
        return new Ok<>(value);
    }

    static <T> Result<T> refused(Refusal refusal) {
        return new Refused<>(refusal);
    }

    static <T> Result<T> of(Optional<T> value, Refusal ifAbsent) {
        return value.map(Result::ok).orElseGet(() -> refused(ifAbsent));
    }

    default <U> Result<U> then(Function<T, Result<U>> next) {
        return this instanceof Ok<T> ok ? next.apply(ok.value()) : refused(((Refused<T>) this).refusal());
    }

    default <U> Result<U> map(Function<T, U> change) {
        return then(value -> ok(change.apply(value)));
    }

    default Result<T> require(Predicate<T> condition, Refusal otherwise) {
        return then(value -> condition.test(value) ? this : refused(otherwise));
    }

    /** Refuses if the check finds an objection. */
    default Result<T> unless(Function<T, Optional<Refusal>> check) {
        return then(value -> check.apply(value).map(Result::<T>refused).orElse(this));
    }

    default void handle(Consumer<T> onOk, Consumer<Refusal> onRefused) {
        if (this instanceof Ok<T> ok) {
            onOk.accept(ok.value());
        } else {
            onRefused.accept(((Refused<T>) this).refusal());
        }
    }
}
