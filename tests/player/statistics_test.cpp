#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <numbers>

#include "player/measure/change_points.h"
#include "player/measure/turns.h"
#include "player/measure/verdict.h"

namespace helio {
namespace {

double normal(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
    return radius * std::cos(2 * std::numbers::pi * random.unit());
}

// Extra hours of sleep under two drugs: Student, "The probable error of a mean", 1908. The expected values are those
// of R's t.test on its `sleep` data.
const std::vector<double> kFirstDrug{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
const std::vector<double> kSecondDrug{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};

TEST(Statistics, PairedIntervalOfStudentsSleepData) {
    std::vector<double> gains;
    for (std::size_t i = 0; i < kFirstDrug.size(); ++i) gains.push_back(kSecondDrug[i] - kFirstDrug[i]);
    const Estimate gain = estimate_mean(gains);
    EXPECT_NEAR(gain.value - gain.margin(0.05), 0.7001142, 1e-6);
    EXPECT_NEAR(gain.value + gain.margin(0.05), 2.4598858, 1e-6);
    EXPECT_NEAR(gain.p_value(), 0.002833, 1e-6);
}

TEST(Statistics, WelchIntervalOfStudentsSleepData) {
    const Estimate gain = estimate_difference(kFirstDrug, kSecondDrug);
    EXPECT_NEAR(gain.freedom, 17.776, 1e-3);
    EXPECT_NEAR(gain.value - gain.margin(0.05), -0.2054832, 1e-6);
    EXPECT_NEAR(gain.p_value(), 0.07939, 1e-5);
}

TEST(Statistics, PercentilesGoByNearestRank) {
    std::vector<double> values;
    for (int i = 200; i > 0; --i) values.push_back(i);
    const Distribution spread = distribution_of(values);
    EXPECT_EQ((std::array{spread.mean, spread.median, spread.p95, spread.p99, spread.max}),
              (std::array<double, 5>{100.5, 100, 190, 198, 200}));
}

/// A machine whose speed wanders and drifts, with noise that carries over from turn to turn, rare stalls, and a
/// bias for each process.
class NoisyMachine {
public:
    explicit NoisyMachine(std::uint64_t seed) : random_(seed) {}

    double log_ratio_of_pair(double slowdown) {
        const std::array bias{1 + 0.02 * normal(random_), (1 + 0.02 * normal(random_)) * (1 + slowdown)};
        std::array<double, 2> total{};
        for (int turn = 0; turn < 20; ++turn) {
            const std::size_t first = random_.below(2);
            for (const std::size_t side : {first, 1 - first}) total[side] += bias[side] * next_time();
        }
        return std::log(total[1] / total[0]);
    }

private:
    double next_time() {
        drift_ += 0.0005 + 0.01 * normal(random_);
        noise_ = 0.8 * noise_ + 0.06 * normal(random_);
        return std::exp(drift_ + noise_) * (random_.unit() < 0.01 ? 2 : 1);
    }

    Random random_;
    double drift_ = 0;
    double noise_ = 0;
};

struct Trials {
    std::map<Verdict, int> verdicts;
    int missed_truth = 0;
};

Trials thousand_trials(double slowdown, double threshold, int most_pairs) {
    Trials trials;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        NoisyMachine machine(seed);
        StoppingRule rule(threshold);
        for (int pair = 0; pair < most_pairs && !rule.decided(); ++pair) rule.add(machine.log_ratio_of_pair(slowdown));
        const TimeChange change = TimeChange::from(rule.estimate(), rule.alpha());
        ++trials.verdicts[change.verdict(threshold)];
        trials.missed_truth += static_cast<int>(*change.low > slowdown || *change.high < slowdown);
    }
    return trials;
}

TEST(StoppingRule, TellsNoChangeFromTenPercentOnADriftingMachine) {
    Trials equal = thousand_trials(0, 0.05, 20);
    EXPECT_LE(equal.verdicts[Verdict::slower] + equal.verdicts[Verdict::faster], 5);
    EXPECT_GE(equal.verdicts[Verdict::same], 950);
    EXPECT_GE(thousand_trials(0.1, 0.05, 20).verdicts[Verdict::slower], 990);
    EXPECT_GE(thousand_trials(-0.1, 0.05, 20).verdicts[Verdict::faster], 990);
}

TEST(StoppingRule, ItsIntervalKeepsItsErrorRateHoweverLongItLooks) {
    EXPECT_LE(thousand_trials(0, 0.0001, 70).missed_truth, 50);
    EXPECT_LE(thousand_trials(0.05, 0.05, 70).missed_truth, 50);
}

TEST(Turns, EveryFrameIsAsLikelyToBeDrawn) {
    Random random(1);
    std::vector<int> drawn(100);
    for (int pair = 0; pair < 7000; ++pair) {
        std::int64_t frame = 0;
        for (const Turn& turn : plan_turns(100, 5, random)) {
            frame += turn.skipped;
            for (int i = 0; i < turn.frames; ++i) ++drawn.at(frame++);
        }
    }
    for (const int count : drawn) EXPECT_NEAR(count, 1000, 120);
    EXPECT_EQ(plan_turns(10, 99, random).size(), 4);
}

TEST(ChangePoints, TheNileFellAfter1898) {
    // Yearly flow at Aswan from 1871: Cobb, "The problem of the Nile", Biometrika 65, 1978.
    const std::vector<double> flow{
        1120, 1160, 963,  1210, 1160, 1160, 813,  1230, 1370, 1140, 995,  935,  1110, 994, 1020, 960,  1180,
        799,  958,  1140, 1100, 1210, 1150, 1250, 1260, 1220, 1030, 1100, 774,  840,  874, 694,  940,  833,
        701,  916,  692,  1020, 1050, 969,  831,  726,  456,  824,  702,  1120, 1100, 832, 764,  821,  768,
        845,  864,  862,  698,  845,  744,  796,  1040, 759,  781,  865,  845,  944,  984, 897,  822,  1010,
        771,  676,  649,  846,  812,  742,  801,  1040, 860,  874,  848,  890,  744,  749, 838,  1050, 918,
        986,  797,  923,  975,  815,  1020, 906,  901,  1170, 912,  746,  919,  718,  714, 740};
    const std::vector<Step> steps = find_steps(flow, 0);
    ASSERT_EQ(steps.size(), 1);
    EXPECT_EQ(1871 + steps[0].index, 1899);
    EXPECT_NEAR(steps[0].before, 1097.75, 0.01);
    EXPECT_NEAR(steps[0].after, 849.97, 0.01);
}

TEST(ChangePoints, FindsARegressionAndItsFixButNoStepInNoiseWithSpikes) {
    int exact = 0;
    int false_alarms = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        std::vector<double> levels;
        for (double noise = 0; levels.size() < 60;) levels.push_back(noise = 0.3 * noise + 0.015 * normal(random));
        levels[10] += 0.4;
        levels[59] += 0.4;
        false_alarms += static_cast<int>(!find_steps(levels, 0.05).empty());
        for (std::size_t i = 25; i < 40; ++i) levels[i] += 0.12;
        const std::vector<Step> steps = find_steps(levels, 0.05);
        exact += static_cast<int>(steps.size() == 2 && steps[0].index == 25 && steps[1].index == 40);
    }
    EXPECT_LE(false_alarms, 4);
    EXPECT_GE(exact, 190);
}

}  // namespace
}  // namespace helio
