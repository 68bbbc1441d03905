from .claims import Claim, Verdict, check_claim
from .conflicts import ConflictError
from .proof import Group, LookUp, Proof, Step
from .proving import explain
from .strings import count_strings

__all__ = [
    "Claim",
    "ConflictError",
    "Group",
    "LookUp",
    "Proof",
    "Step",
    "Verdict",
    "check_claim",
    "count_strings",
    "explain",
]
