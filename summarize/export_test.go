package summarize

// The errors that tell a damaged history from a later one.
var ErrDamagedHistory, ErrHistoryVersion = errDamagedHistory, errHistoryVersion
