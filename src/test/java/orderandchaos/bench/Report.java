package orderandchaos.bench;

import java.util.List;
import java.util.Locale;

/** Prints a line for each figure as it comes: what, how much, and any target with whether it was met. */
final class Report {
    void heading(String text) {
        System.out.println("\n" + text);
    }

    void note(String text) {
        System.out.println("    " + text);
    }

    void figure(String what, double value, String unit) {
        print(what, amount(value, unit), "", "");
    }

    void under(String what, double value, double limit, String unit) {
        print(what, amount(value, unit), "< " + amount(limit, unit), verdict(value < limit));
    }

    void atLeast(String what, double value, double least) {
        print(what, amount(value, ""), ">= " + amount(least, ""), verdict(value >= least));
    }

    void none(String what, long count) {
        print(what, amount((double) count, ""), "0", verdict(count == 0));
    }

    void none(String what, List<?> findings) {
        none(what, findings.size());
        findings.stream().limit(5).forEach(finding -> note(finding.toString()));
    }

    private static void print(String what, String value, String target, String verdict) {
        System.out.println(
                ("  " + String.format("%-48s %14s  %-12s %s", what, value, target, verdict)).stripTrailing());
    }

    private static String verdict(boolean met) {
        return met ? "met" : "MISSED";
    }

    private static String amount(double value, String unit) {
        String pattern = value >= 100 || value == Math.rint(value) ? "%,.0f %s" : value >= 10 ? "%.1f %s" : "%.2f %s";
        return String.format(Locale.ROOT, pattern, value, unit).strip();
    }
}
