/** Who sees the results of a club's games. */
export function resultsNote({ private_results }) {
  return private_results
    ? "Results are private: the club’s games count only on its own boards, which only members see."
    : "Results are public: the club’s ranked games also count on the site’s boards, where anyone sees your name and score.";
}
