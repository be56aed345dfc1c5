"""Rules after Wild West Exodus: a provider for each slot, and add-ons that a figure's traits switch on."""
