import { expect, test } from 'vitest';
import problem from '../../solvers/games/predict-the-winner/problem.ts';
import { entryName } from '../../src/judge/entry-name.ts';

test.each([
  'bool PredictTheWinner(vector<int>& nums) {',
  '# predictTheWinner\nclass Solution:\n  def PredictTheWinner(self, nums: List[int]) -> bool:',
  'var PredictTheWinner = function (nums) { return predictTheWinner(nums, 0, 9) >= 0 }',
])('calls the former name in %j', (source) => {
  expect(entryName(problem, source)).toBe('PredictTheWinner');
});

test.each([
  '',
  'boolean predictTheWinner(int[] nums) { return PredictTheWinner(nums, 0, 9) >= 0; }',
  '// 486. PredictTheWinner\nconst predictTheWinner = (nums, left = 0) => true',
])('calls today’s name in %j', (source) => {
  expect(entryName(problem, source)).toBe('predictTheWinner');
});
