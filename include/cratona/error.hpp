#pragma once

#include <stdexcept>

namespace cratona {

/// Every failure that Cratona reports. `what()` is a sentence for the user that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The request itself is wrong: an unknown name, or a value outside its limits.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace cratona
