/** A fault that whoever runs the command can mend. Its message is printed without a stack. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}
