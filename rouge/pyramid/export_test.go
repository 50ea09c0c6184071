package pyramid

// ErrInvalid tells a malformed file from one that is over a limit.
var ErrInvalid = errInvalid
